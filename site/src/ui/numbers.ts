// Numbers as the page's language writes them.
import { language } from "./i18n";

function formatter(options: Intl.NumberFormatOptions) {
  const { format } = new Intl.NumberFormat(language, { maximumFractionDigits: 0, ...options });
  return (value: number) => format(value).replace("-", "−");
}

export const whole = formatter({});
export const signed = formatter({ signDisplay: "exceptZero" });
export const decimal = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
/** Of a share from 0 to 1. */
export const percent = formatter({ style: "percent" });
