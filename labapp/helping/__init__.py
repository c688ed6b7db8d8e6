"""Help during a class: raised hands, and an instructor in a learner's terminal."""
