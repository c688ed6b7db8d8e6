apiVersion: v1
kind: Pod
metadata:
  name: library
  labels:
    app: library
spec:
  containers:
  - name: ${{ names[0] }}
    image: example.com/library-front:2.1
    ports:
    - name: http
      containerPort: ${{ ports[0] }}
    - name: metrics
      containerPort: ${{ ports[1] }}
  - image: example.com/library-back:3.0
    ports:
    - containerPort: ${{ ports[2] }}
      name: metrics
    - containerPort: ${{ ports[3] }}
      name: http
    name: ${{ names[1] }}
