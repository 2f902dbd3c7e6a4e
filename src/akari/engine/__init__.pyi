from .build import EXTENSION as EXTENSION
from .build import LIMITED_API as LIMITED_API
from .build import translate as translate
from .deduce.rounds import Round as Round
from .deduce.rounds import finishes as finishes
from .deduce.rounds import finishes_in_some_order as finishes_in_some_order
from .deduce.rounds import rounds as rounds
from .deduce.rounds import settled_by as settled_by
from .deduce.survey import Lead as Lead
from .deduce.survey import Survey as Survey
from .deduce.walk import Walk as Walk
from .making.candidates import candidates as candidates
from .making.orders import Below as Below
from .making.orders import Design as Design
from .making.orders import Order as Order
from .search.settled import Constraints as Constraints
from .search.settled import Region as Region
from .search.settled import Settled as Settled
from .search.settled import settle as settle
from .search.settled import spare_clues as spare_clues

COMPILED: bool
