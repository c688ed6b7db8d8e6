apiVersion: batch/v1
kind: CronJob
metadata:
  name: ${{ cron }}
spec:
  schedule: "30 2 * * *"
  suspend: true
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: scan
              image: curlimages/curl:8.16.0
              command:
                - sh
                - -c
                - |
                  set -e
                  d=/var/run/secrets/kubernetes.io/serviceaccount
                  list() {
                    curl -sS --fail-with-body -m 20 --retry 2 --cacert $d/ca.crt \
                      -H "Authorization: Bearer $(cat $d/token)" https://kubernetes.default.svc/$1
                  }
                  list api/v1/namespaces/${{ namespace }}/services
                  list apis/apps/v1/namespaces/${{ namespace }}/deployments
