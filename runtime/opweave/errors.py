"""Names that the hooks of released specs import from here."""

from .support.errors import Error as Error
from .support.evaluation import EVALUATION_ERRORS as EVALUATION_ERRORS
