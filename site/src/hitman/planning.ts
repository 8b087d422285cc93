import { translate } from "../ui/i18n";
import { type Plan, service } from "./service";

const t = translate({
  en: {
    optimal: (penalty: number) => `Least final penalty: ${penalty}, proved.`,
    bounded: (penalty: number, bound: number) =>
      `The best plan found in the time allowed ends at ${penalty}. None ends under ${bound}.`,
    none: "No plan was found in the time allowed.",
    impossible: (reason: string) => `The mission is impossible: ${reason}.`,
  },
  fr: {
    optimal: (penalty) => `Pénalité finale minimale\u00a0: ${penalty}, c’est prouvé.`,
    bounded: (penalty, bound) =>
      `Le meilleur plan trouvé dans le temps imparti finit à ${penalty}. Aucun ne finit sous ${bound}.`,
    none: "Aucun plan n’a été trouvé dans le temps imparti.",
    impossible: (reason) => `La mission est impossible\u00a0: ${reason}.`,
  },
});

const SECONDS = 20;

/** The cheapest way to finish the mission `after` these actions, and what is proved of it. */
export async function bestPlan(map: string, after: string[], signal: AbortSignal) {
  const plan = await service.call<Plan>("plan", { map, after, seconds: SECONDS }, { signal });
  return { actions: plan.actions, text: verdict(plan) };
}

function verdict({ reason, penalty, optimal, lower_bound }: Plan) {
  if (reason) return t.impossible(reason);
  if (penalty === null) return t.none;
  return optimal ? t.optimal(penalty) : t.bounded(penalty, lower_bound);
}
