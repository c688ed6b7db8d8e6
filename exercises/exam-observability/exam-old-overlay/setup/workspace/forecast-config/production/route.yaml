- op: replace
  path: /spec/rules/0/host
  value: ${{ host }}
- op: replace
  path: /spec/rules/0/http/paths/0/backend/servicePort
  value: ${{ port }}
