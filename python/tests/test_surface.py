"""surface.txt lists the names that the released manual and `help` show; none of them may go."""

import inspect
import pathlib

import qipan

RECORD = pathlib.Path(__file__).with_name("surface.txt")


def parameters_of(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name == "self":
            continue
        optional = "" if parameter.default is parameter.empty else "="
        if parameter.kind is parameter.KEYWORD_ONLY:
            yield f"{name} {parameter.name}{optional}"
        else:
            yield f"{name} {place}:{parameter.name}{optional}"


def surface():
    for module in (qipan, qipan.judge):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path
            if inspect.isfunction(thing):
                yield from parameters_of(path, thing)
            elif inspect.isclass(thing):
                yield from members_of(path, thing)


def members_of(path, kind):
    if issubclass(kind, tuple):
        yield from (f"{path} {place}:{field}" for place, field in enumerate(kind._fields))
        return
    if issubclass(kind, BaseException):
        yield from (f"{path} is:{base.__name__}" for base in kind.__bases__)
        return
    if not issubclass(kind, qipan.Result) and kind is not qipan.Problem:
        yield from parameters_of(path, kind.__init__)
    for name in dir(kind):
        if not name.startswith("_"):
            yield f"{path} .{name}"
            # What all results share is spelled out once, under Result.
            shared = kind is not qipan.Result and getattr(qipan.Result, name, None)
            if inspect.isfunction(getattr(kind, name)) and getattr(kind, name) is not shared:
                yield f"{path}.{name}"
                yield from parameters_of(f"{path}.{name}", getattr(kind, name))


def recorded():
    """Each line is a name, and then its parameters or members."""
    for line in RECORD.read_text().splitlines():
        name, *parts = line.split()
        yield name
        yield from (f"{name} {part}" for part in parts)


def test_nothing_public_is_removed():
    assert sorted(set(recorded()) - set(surface())) == []
