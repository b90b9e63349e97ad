from bedside.redaction.tagger import WORD, Tag


class StandInTagger:
    """Takes the listed words for people's names, in any case, and loads no model."""

    people = {"maria", "lopez", "john", "okafor", "quenby", "zebulon", "maya", "zoloft", "trevor"}
    places = {"leeds", "springfield", "elm"}
    revision = "stand-in"
    read = []  # every text that it was given

    def __init__(self, model, folder):
        pass

    def load(self):
        pass

    def tag(self, texts):
        self.read.extend(texts)
        return [
            [
                Tag(word.start(), 99 * (name in self.people), 99 * (name in self.places))
                for word in WORD.finditer(text)
                if (name := word[0].lower()) in self.people | self.places
            ]
            for text in texts
        ]
