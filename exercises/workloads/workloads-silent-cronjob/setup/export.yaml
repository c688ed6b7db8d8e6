apiVersion: v1
kind: ConfigMap
metadata:
  name: export-tables
data:
  tables.list: |
    orders_${{ table }}
    refunds_${{ table }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: ${{ cronjob }}
spec:
  schedule: "${{ hour }} ${{ minute }} * * 0-4"
  suspend: true
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: export
              image: busybox:1.37
              command:
                - sh
                - -c
                - sed "s/^/exported /" "$TABLES"
              env:
                - {name: TABLES, value: /etc/export/tables.conf}
              volumeMounts:
                - {name: tables, mountPath: /etc/export}
          volumes:
            - name: tables
              configMap: {name: export-tables}
