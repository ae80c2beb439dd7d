"""The render process: it loads the models, then answers each line with a recording."""

from hostless.child import Parent
from hostless.errors import import_failure
from hostless.speech.values import Line


def main() -> None:
    parent = Parent()
    try:
        from hostless.speech.synthesis import Speaker
    except ImportError as error:
        parent.send(import_failure(error))
        return

    speakers, errors = {}, {}
    for model, file in parent.receive(dict[str, str]).items():
        try:
            speakers[model] = Speaker(file)
        except Exception as error:  # onnxruntime's errors share no base class.
            errors[model] = f"{file}: {error}"
    parent.send(errors)
    while True:
        line = parent.receive(Line)
        parent.send(speakers[line.model].say(line.words, line.pace))


if __name__ == "__main__":
    main()
