apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels:
      app: ${{ app }}
  template:
    metadata:
      labels:
        app: ${{ app }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: curlimages/curl:8.16.0
          command:
            - sh
            - -c
            - |
              d=/var/run/secrets/kubernetes.io/serviceaccount
              while true; do
                if token=$(cat $d/token); then
                  curl -sS -m 5 --cacert $d/ca.crt -H "Authorization: Bearer $token" -w '\nHTTP %{http_code}\n' \
                    https://kubernetes.default.svc/api/v1/namespaces/${{ shared }}/configmaps/rates |
                    grep -E '^(HTTP|  "message")'
                fi
                sleep 20
              done
          volumeMounts:
            - {name: credentials, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
      volumes:
        - name: credentials
          secret: {secretName: ${{ secrets[0] }}}
