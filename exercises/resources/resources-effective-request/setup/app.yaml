apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: fetch
          image: busybox:1.37
          command: [echo, fetched]
          resources:
            requests: {cpu: ${{ migrate_cpu + 3 }}m, memory: 44Mi}
        - name: agent
          image: busybox:1.37
          restartPolicy: Always
          command: [sleep, "86400"]
          resources:
            requests: {cpu: ${{ agent_cpu }}m, memory: ${{ agent_memory }}Mi}
            limits: {cpu: 100m, memory: 32Mi}
        - name: migrate
          image: busybox:1.37
          command: [echo, migrated]
          resources:
            requests: {cpu: ${{ migrate_cpu }}m, memory: 24Mi}
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          resources:
            requests: {cpu: 20m, memory: ${{ app_memory }}Mi}
            limits: {cpu: ${{ cpu_limit }}m, memory: ${{ memory_limit }}Mi}
