format: 1
position: 34
domain: observability
exercises:
  - debugging-three-stuck-pods
  - debugging-no-way-in
  - debugging-fault-behind-fault
