"""The programs of the sample images. They run in containers, with part of the standard library and nothing else."""
