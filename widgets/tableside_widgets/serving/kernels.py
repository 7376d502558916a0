"""The kernel behind a lesson page."""

import sys
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager

# A page has no debugger and no completion, and every kernel would pay for loading them.
# A shutdown begins with an interrupt, which would print a traceback from a kernel that is still starting.
_LAUNCH = """\
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
del sys.path[0]
sys.modules.update(debugpy=None, jedi=None)
from ipykernel.kernelapp import launch_new_instance
launch_new_instance()
"""


class PageKernels(KernelSpecManager):
    """Offers one kernel, this Python: another that the user has registered may not have Tableside."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-c", _LAUNCH, "-f", "{connection_file}", "--HistoryManager.enabled=False"],
            display_name="Python",
            language="python",
        )

    def get_all_specs(self) -> dict[str, Any]:
        spec = self.get_kernel_spec(NATIVE_KERNEL_NAME)
        return {NATIVE_KERNEL_NAME: {"resource_dir": "", "spec": spec.to_dict()}}
