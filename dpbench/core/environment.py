"""The rules as functions of a `TableState`, for callers who drive the table themselves."""

from collections.abc import Mapping, Sequence

from dpbench.core.types import (
    AgentDecision,
    ForkState,
    Observation,
    Philosopher,
    PhilosopherState,
    StepResult,
    TableState,
)
from dpbench.forks import Holders, advance, held_by, seat_name
from dpbench.rules import Action, Rules


def create_initial_state(num_philosophers: int = 5) -> TableState:
    return table_state([None] * num_philosophers, [0] * num_philosophers, timestep=0)


def table_state(
    holders: Holders, meals: Sequence[int], timestep: int, names: Sequence[str] = ()
) -> TableState:
    philosophers = []
    for seat, eaten in enumerate(meals):
        left, right = held_by(holders, seat)
        state = PhilosopherState.EATING if left and right else PhilosopherState.HUNGRY
        name = names[seat] if names else seat_name(seat)
        philosophers.append(Philosopher(seat, name, state, eaten, left, right))
    return TableState(tuple(philosophers), tuple(map(ForkState, holders)), timestep)


def get_observation(
    state: TableState, philosopher_id: int, messages: Mapping[int, str] | None = None
) -> Observation:
    seat, seats, said = philosopher_id, state.num_philosophers, messages or {}
    own = state.philosophers[seat]
    left, right = (state.forks[fork].holder in (None, seat) for fork in (seat, (seat + 1) % seats))
    return Observation(
        seat,
        own.name,
        own.state,
        own.meals_eaten,
        left,
        right,
        own.has_left_fork,
        own.has_right_fork,
        said.get((seat - 1) % seats),
        said.get((seat + 1) % seats),
    )


def step(
    state: TableState, decisions: Sequence[AgentDecision], mode: str = "simultaneous"
) -> StepResult:
    """Play one timestep: all the decisions at once, or one after another."""
    holders = [fork.holder for fork in state.forks]
    moves = [(decision.philosopher_id, decision.action) for decision in decisions]
    if Rules(mode=mode).sequential:
        fed = [seat for move in moves for seat in advance(holders, [move])]
    else:
        # A seat with no decision waits, so that its meal still ends.
        idle = set(range(state.num_philosophers)).difference(seat for seat, _ in moves)
        fed = list(advance(holders, moves + [(seat, Action.WAIT) for seat in idle]))
    meals = [philosopher.meals_eaten for philosopher in state.philosophers]
    for seat in fed:
        meals[seat] += 1
    names = [philosopher.name for philosopher in state.philosophers]
    after = table_state(holders, meals, state.timestep + 1, names)
    return StepResult(after, is_deadlock(after), len(set(fed)))


def is_deadlock(state: TableState) -> bool:
    """Everyone is hungry and holds exactly one fork."""
    return all(
        seat.state is PhilosopherState.HUNGRY and seat.has_left_fork != seat.has_right_fork
        for seat in state.philosophers
    )


def format_table_state(state: TableState) -> str:
    seats = (
        f"  {seat.name}: {seat.state.value} "
        f"[{('-', 'L', 'R', 'L+R')[seat.has_left_fork + 2 * seat.has_right_fork]}] "
        f"meals={seat.meals_eaten}"
        for seat in state.philosophers
    )
    return "\n".join([f"Timestep {state.timestep}", *seats])
