"""Makes the environment known to Gymnasium, if that is installed."""

from importlib.util import find_spec


def register_with_gymnasium() -> None:
    # It cannot wait: "juniper_green:..." imports only the package, and only once.
    if find_spec("gymnasium"):
        import gymnasium

        gymnasium.register("JuniperGreen-v0", "juniper_green.gymnasium:JuniperGreenEnv")
