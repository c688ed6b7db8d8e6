format: 1
position: 30
domain: design
exercises:
  - images-build-and-save
  - images-wrong-start
  - images-multi-stage
