format: 1
position: 26
domain: observability
exercises:
  - debugging-three-stuck-pods
  - debugging-no-way-in
  - debugging-fault-behind-fault
