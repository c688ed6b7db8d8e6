format: 1
position: 30
domain: design
exercises:
  - images-build-and-save
  - images-wrong-start
  - images-multi-stage
requires: {addons: [registry]}
docs:
  Images: https://kubernetes.io/docs/concepts/containers/images/
  Define a Command and Arguments for a Container: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
