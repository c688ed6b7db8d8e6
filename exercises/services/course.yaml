format: 1
position: 50
domain: networking
exercises:
  - services-expose
  - services-no-endpoints
  - services-stable-names
