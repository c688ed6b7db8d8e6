format: 1
position: 20
domain: networking
exercises:
  - services-expose
  - services-no-endpoints
  - services-stable-names
