format: 1
position: 14
domain: design
exercises:
  - multi-container-init-and-sidecar
  - multi-container-endless-job
  - multi-container-ambassador
