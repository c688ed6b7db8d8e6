format: 1
position: 10
domain: environment
exercises:
  - secret-three-types
  - secret-refused-and-unreadable
  - secret-move-and-rotate
