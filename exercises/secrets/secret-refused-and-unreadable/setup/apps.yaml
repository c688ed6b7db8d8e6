apiVersion: v1
kind: Service
metadata:
  name: store
spec:
  selector: {app: store}
  ports:
    - {port: 6379}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: store
spec:
  selector:
    matchLabels: {app: store}
  template:
    metadata:
      labels: {app: store}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: redis
          image: redis:7
          args: [redis-server, --requirepass, $(PASSWORD), --hz, "1"]
          env:
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: store-auth, key: password}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ client }}
spec:
  selector:
    matchLabels: {app: ${{ client }}}
  template:
    metadata:
      labels: {app: ${{ client }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: redis:7
          command:
            - sh
            - -c
            - while true; do REDISCLI_AUTH="$STORE_PASSWORD" timeout 5 redis-cli -h store ping; sleep 10; done
          env:
            - name: STORE_PASSWORD
              valueFrom:
                secretKeyRef: {name: ${{ client }}-login, key: password}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ signer }}
spec:
  selector:
    matchLabels: {app: ${{ signer }}}
  template:
    metadata:
      labels: {app: ${{ signer }}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {runAsUser: ${{ uid }}, runAsGroup: ${{ uid }}}
      containers:
        - name: app
          image: busybox:1.37
          command:
            - sh
            - -c
            - while true; do cat /etc/signing/key > /dev/null && echo key loaded; sleep 10; done
          volumeMounts:
            - {name: keys, mountPath: /etc/signing}
      volumes:
        - name: keys
          secret: {secretName: signing, defaultMode: 400}
