"""scikit-learn's compiled SVM solver, loaded without the rest of scikit-learn.

Importing the package takes eight times as long as a country's usual SVR grid, mostly for pandas
and scipy.stats, which the solver never uses.
"""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType

SOLVER = "sklearn.svm._libsvm"
ITS_PACKAGES = ("sklearn", "sklearn.svm", "sklearn.utils")


def load_solver() -> ModuleType:
    """Empty packages stand in while it loads, so a later `import sklearn` is unaffected."""
    if "sklearn" in sys.modules:
        return import_module(SOLVER)
    try:
        for spec in filter(None, map(find_spec, ITS_PACKAGES)):
            sys.modules[spec.name] = module_from_spec(spec)
        return import_module(SOLVER)
    finally:
        for name in [name for name in sys.modules if name.split(".")[0] == "sklearn"]:
            del sys.modules[name]
