format: 1
position: 16
domain: environment
exercises:
  - resources-three-classes
  - resources-pending-and-killed
  - resources-effective-request
