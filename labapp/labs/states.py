"""A lab's one state, and every way in which it can change."""

from enum import Enum, StrEnum, auto


class LabState(StrEnum):
    QUEUED = "queued"
    BOOTING = "booting"
    STARTING_CLUSTER = "starting-cluster"  # its shells and files work already
    SETTING_UP = "setting-up"
    READY = "ready"
    ASLEEP = "asleep"
    QUEUED_TO_WAKE = "queued-to-wake"
    WAKING = "waking"
    FAILED = "failed"  # it has no cluster, and its notice says why
    DESTROYING = "destroying"  # the row is deleted once the lab is gone

    @property
    def queued(self) -> bool:
        return self in (LabState.QUEUED, LabState.QUEUED_TO_WAKE)

    @property
    def starting(self) -> bool:
        """It has a place, and is not ready yet."""
        return self in (LabState.BOOTING, LabState.STARTING_CLUSTER, LabState.SETTING_UP, LabState.WAKING)

    @property
    def opens_early(self) -> bool:
        """Outside an exam, the learner can use its terminals and files before it is ready."""
        return self in (LabState.STARTING_CLUSTER, LabState.SETTING_UP)

    @property
    def pending(self) -> bool:
        return self.queued or self.starting

    @property
    def active(self) -> bool:
        return self.pending or self is LabState.READY

    @property
    def has_cluster(self) -> bool:
        """Whether destroying it could lose the learner's work."""
        return self not in (LabState.QUEUED, LabState.FAILED, LabState.DESTROYING)


class Event(Enum):
    ADMIT = auto()
    BOOT = auto()
    """A boot begins. It begins again if the server that was doing it has gone."""
    OPEN = auto()
    SET_UP = auto()
    FINISH = auto()
    SUSPEND = auto()
    """The cluster is kept: the lab was idle, or a wake was given up or failed."""
    WAKE = auto()
    FAIL = auto()
    DESTROY = auto()
    """Only the learner's confirmed choice, an admin's, the end of an exam or an account, or the expiry causes it.

    A prepared lab is no one's work yet, and is given up more freely.
    """


TRANSITIONS: dict[tuple[LabState, Event], LabState] = {
    (LabState.QUEUED, Event.ADMIT): LabState.BOOTING,
    (LabState.QUEUED, Event.FAIL): LabState.FAILED,
    (LabState.BOOTING, Event.BOOT): LabState.BOOTING,
    (LabState.BOOTING, Event.SET_UP): LabState.SETTING_UP,
    (LabState.BOOTING, Event.FAIL): LabState.FAILED,
    (LabState.BOOTING, Event.OPEN): LabState.STARTING_CLUSTER,
    (LabState.STARTING_CLUSTER, Event.BOOT): LabState.BOOTING,
    (LabState.STARTING_CLUSTER, Event.SET_UP): LabState.SETTING_UP,
    (LabState.STARTING_CLUSTER, Event.FAIL): LabState.FAILED,
    (LabState.SETTING_UP, Event.BOOT): LabState.BOOTING,
    (LabState.SETTING_UP, Event.FINISH): LabState.READY,
    (LabState.SETTING_UP, Event.FAIL): LabState.FAILED,
    (LabState.READY, Event.SUSPEND): LabState.ASLEEP,
    (LabState.READY, Event.FAIL): LabState.FAILED,
    (LabState.ASLEEP, Event.WAKE): LabState.QUEUED_TO_WAKE,
    (LabState.ASLEEP, Event.FAIL): LabState.FAILED,
    (LabState.QUEUED_TO_WAKE, Event.ADMIT): LabState.WAKING,
    (LabState.QUEUED_TO_WAKE, Event.SUSPEND): LabState.ASLEEP,
    (LabState.WAKING, Event.BOOT): LabState.WAKING,
    (LabState.WAKING, Event.FINISH): LabState.READY,
    (LabState.WAKING, Event.SUSPEND): LabState.ASLEEP,
    (LabState.WAKING, Event.FAIL): LabState.FAILED,
    **{(state, Event.DESTROY): LabState.DESTROYING for state in LabState if state is not LabState.DESTROYING},
}
