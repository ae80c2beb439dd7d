from hostless.speech import Voice
from hostless.speech.models import assign_models

VOICES = {"mike": Voice("Mike", "m", 1.1), "gene": Voice("Gene", "g", 0.9)}


def test_with_every_model_nothing_changes():
    assert assign_models(VOICES, {"m", "g"}) == (VOICES, "")


def test_mike_can_borrow_from_gene_at_his_own_pace():
    cast, notice = assign_models(VOICES, {"g"})
    assert cast == {"mike": Voice("Mike", "g", 1.1), "gene": VOICES["gene"]}
    assert notice == "Mike is borrowing Gene's voice."
