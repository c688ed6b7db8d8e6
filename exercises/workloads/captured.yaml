# Written by `labapp content capture`.
captured:
- command: |
    kubectl create job hello --image=busybox:1.37 -- echo hello from a Job
    kubectl wait --for=condition=Complete job/hello --timeout=90s
    kubectl logs job/hello
  output: |
    job.batch/hello created
    job.batch/hello condition met
    hello from a Job
- command: |
    kubectl apply -f resize.yaml
    kubectl wait --for=condition=Complete job/resize --timeout=90s
    kubectl get pods -l job-name=resize
  output: |
    job.batch/resize created
    job.batch/resize condition met
    NAME           READY   STATUS      RESTARTS   AGE
    resize-88t6x   0/1     Completed   0          9s
    resize-d4c4r   0/1     Completed   0          9s
    resize-l8878   0/1     Completed   0          4s
- command: |
    kubectl apply -f export.yaml
    kubectl get cronjob export
  output: |
    cronjob.batch/export created
    NAME     SCHEDULE       TIMEZONE        SUSPEND   ACTIVE   LAST SCHEDULE   AGE
    export   30 2 * * 1-5   Europe/London   False     0        <none>          0s
- command: |
    kubectl create job trial --from=cronjob/export
    kubectl wait --for=condition=Complete job/trial --timeout=90s
    kubectl logs job/trial
  output: |
    job.batch/trial created
    job.batch/trial condition met
    export finished
- command: |
    kubectl patch cronjob export -p '{"spec": {"suspend": true}}'
    kubectl get cronjob export
  output: |
    cronjob.batch/export patched
    NAME     SCHEDULE       TIMEZONE        SUSPEND   ACTIVE   LAST SCHEDULE   AGE
    export   30 2 * * 1-5   Europe/London   True      0        <none>          5s
- command: |
    kubectl apply -f agent.yaml
    kubectl wait --for=jsonpath='{.status.numberReady}'=1 daemonset/agent --timeout=90s
    kubectl get daemonset agent
  output: |
    daemonset.apps/agent created
    daemonset.apps/agent condition met
    NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
    agent   1         1         1       1            1           <none>          3s
- command: |
    kubectl apply -f db.yaml
    kubectl wait --for=jsonpath='{.status.readyReplicas}'=2 statefulset/db --timeout=120s
    kubectl get pods,pvc -l app=db -o name
  output: |
    service/peers created
    statefulset.apps/db created
    statefulset.apps/db condition met
    pod/db-0
    pod/db-1
    persistentvolumeclaim/data-db-0
    persistentvolumeclaim/data-db-1
- command: |
    kubectl exec db-1 -- touch /data/orders
    kubectl delete pod db-1
  output: |
    pod "db-1" deleted from default namespace
- command: |
    kubectl exec db-1 -- ls /data
  output: |
    orders
