- op: replace
  path: /spec/schedule
  value: "${{ minute }} 4 * * *"
