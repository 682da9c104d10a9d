"""The rules that differ between formats."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Switches:
    """The fields are keys of a format file. With all of them off, this is the classic game."""

    soul_core: bool = False
    mulligan: bool = False
    second_main_step: bool = False
    waiting_state: bool = False
