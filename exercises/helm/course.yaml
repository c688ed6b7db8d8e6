format: 1
position: 46
domain: deployment
exercises:
  - helm-install-with-values
  - helm-lost-values
  - helm-release-chores
