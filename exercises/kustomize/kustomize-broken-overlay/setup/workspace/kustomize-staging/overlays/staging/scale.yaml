- op: replace
  path: /spec/replicas
  value: 2
