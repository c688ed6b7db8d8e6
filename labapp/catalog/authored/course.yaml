format: 1
position: 1000
exercises: []
