"""What is really known of the results whose commit is not the code that ran.

They all predate the checks of `export.checkout`. A caveat is filed under the commit that its result
names, so it lapses when the experiment is measured again.
"""

from proofboard.core.text.phrases import Phrase


def _uncommitted(first: str) -> Phrase:
    return Phrase(
        "That commit does not hold this experiment. The run used it with uncommitted changes, of"
        f" which there is no record; the experiment was first committed in <code>{first}</code>.",
        "Ce commit ne contient pas l’expérience. La mesure l’a utilisé avec des modifications dont"
        f" il ne reste pas de trace\u202f; l’expérience apparaît dans <code>{first}</code>.",
    )


_UNREPEATABLE = Phrase(
    "The hash key and the choice of openings have changed since, so a new run gives other numbers.",
    "La clé de hachage et le choix des ouvertures ont changé depuis\u00a0: une nouvelle mesure"
    " donnera d’autres nombres.",
)
_LATER_MODULE = Phrase(
    "That is the engine's commit. The experiment ran with changes committed in"
    " <code>b0be29e</code>.",
    "C’est le commit du moteur. L’expérience comportait des modifications enregistrées dans"
    " <code>b0be29e</code>.",
)
_TRAINED_EARLIER = Phrase(
    "The training was started apart, from a copy of slightly earlier code whose commit is not"
    " known. The experiment then took it up from its work folder.",
    "L’entraînement a été lancé à part, depuis une copie un peu plus ancienne du code, dont on"
    " ignore le commit. L’expérience l’a ensuite repris dans son dossier de travail.",
)

CAVEATS: dict[tuple[str, str], tuple[Phrase, ...]] = {
    ("gomoku_ladder", "9c98b6ac0f"): (_LATER_MODULE,),
    ("training", "6569466a7f"): (_uncommitted("6828349"), _UNREPEATABLE),
    ("tuning", "0239aab466"): (_uncommitted("8f5798b"), _UNREPEATABLE),
    ("zero_nine", "eac44cb288"): (_TRAINED_EARLIER,),
    ("zero_race", "8eb670c654"): (_TRAINED_EARLIER,),
}
