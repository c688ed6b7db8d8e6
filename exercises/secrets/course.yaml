format: 1
position: 45
domain: environment
exercises:
  - secret-three-types
  - secret-refused-and-unreadable
  - secret-move-and-rotate
