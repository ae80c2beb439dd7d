"""The render process: it loads the models, then answers requests on a thread for each lane."""

from concurrent.futures import ThreadPoolExecutor

from hostless.child import Parent
from hostless.errors import import_failure
from hostless.speech import budget
from hostless.speech.values import Cut, Join, Request, Say


def main() -> None:
    parent = Parent()
    try:
        from hostless.speech.mastering import master
        from hostless.speech.synthesis import Speaker, limit_memory
    except ImportError as error:
        parent.send(import_failure(error))
        return

    files = parent.receive(dict[str, str])
    limit_memory(files.values())
    speakers, errors = {}, {}
    for model, file in files.items():
        try:
            speakers[model] = Speaker(file)
        except Exception as error:  # onnxruntime's errors share no base class.
            errors[model] = f"{file}: {error}"
    parent.send(errors)

    def result(request: Request) -> object:
        match request:
            case Cut(line):
                return speakers[line.model].cut(line.words, line.pace)
            case Say(model, pace, piece):
                return speakers[model].say(piece, pace)
            case Join(sounds):
                return master(sounds)

    def answer(number: int, request: Request) -> None:
        try:
            parent.send((number, result(request), ""))
        except Exception as error:
            parent.send((number, None, repr(error)))

    lanes = ThreadPoolExecutor(budget.lanes())
    while True:
        lanes.submit(answer, *parent.receive(tuple[int, Request]))


if __name__ == "__main__":
    main()
