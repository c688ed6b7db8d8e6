"""The name by which charts that are already installed run `labapp.pod_entrypoint`."""

from labapp.pod_entrypoint import main

if __name__ == "__main__":
    main()
