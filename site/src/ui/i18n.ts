export const language: "en" | "fr" = document.documentElement.lang === "fr" ? "fr" : "en";

/** The strings of the page's language. French must have the keys and types of English. */
export function translate<Strings>(strings: { en: Strings; fr: NoInfer<Strings> }): Strings {
  return strings[language];
}

export const colorNames = translate({
  en: { black: "Black", white: "White" },
  fr: { black: "Noir", white: "Blanc" },
});
