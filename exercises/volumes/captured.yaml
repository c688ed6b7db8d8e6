# Written by `labapp content capture`.
captured:
- command: |
    kubectl create configmap site --from-literal=site.title=Welcome
    kubectl apply -f site.yaml
    kubectl wait --for=condition=Ready pod/site --timeout=90s
  output: |
    configmap/site created
    pod/site created
    pod/site condition met
- command: |
    kubectl exec site -c writer -- ls /work
    kubectl exec site -c web -- cat /srv/site/page
  output: |
    private
    public
    hello
- command: |
    kubectl exec site -c web -- sh -c 'grep . /etc/info/*'
  output: |
    /etc/info/pod:site
    /etc/info/team:blue
    /etc/info/title:Welcome
- command: |
    kubectl get storageclass
  output: |
    NAME                 PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE   ALLOWVOLUMEEXPANSION   AGE
    standard (default)   lab.test/volumes   Delete          Immediate           false                  77m
- command: |
    kubectl apply -f notes.yaml
    kubectl wait --for=condition=Ready pod/notes --timeout=90s
    kubectl get pvc notes
  output: |
    persistentvolumeclaim/notes created
    pod/notes created
    pod/notes condition met
    NAME    STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    notes   Bound    pvc-6e3b571f-0f88-4c3e-9300-ee1b3a151003   100Mi      RWO            standard       <unset>                 2s
- command: |
    kubectl delete pod notes
    kubectl apply -f notes.yaml
    kubectl wait --for=condition=Ready pod/notes --timeout=90s
  output: |
    pod "notes" deleted from default namespace
    persistentvolumeclaim/notes unchanged
    pod/notes created
    pod/notes condition met
- command: |
    kubectl exec notes -- cat /data/starts
  output: |
    a Pod started
    a Pod started
- command: |
    kubectl apply -f disk.yaml -f archive.yaml
    kubectl get pvc archive
  output: |
    persistentvolume/disk-1 created
    persistentvolumeclaim/archive created
    NAME      STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    archive   Pending                                      manual         <unset>                 0s
- command: |
    sed -i 's/1Gi/200Mi/' archive.yaml
    kubectl replace --force -f archive.yaml
  output: |
    persistentvolumeclaim "archive" deleted from default namespace
    persistentvolumeclaim/archive replaced
- command: |
    kubectl wait --for=jsonpath='{.status.phase}'=Bound pvc/archive --timeout=90s
    kubectl get pvc archive
  output: |
    persistentvolumeclaim/archive condition met
    NAME      STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    archive   Bound    disk-1   500Mi      RWO            manual         <unset>                 0s
- command: |
    kubectl delete pvc archive
    kubectl wait --for=jsonpath='{.status.phase}'=Released pv/disk-1 --timeout=90s
    kubectl get pv disk-1
  output: |
    persistentvolumeclaim "archive" deleted from default namespace
    persistentvolume/disk-1 condition met
    NAME     CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS     CLAIM             STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
    disk-1   500Mi      RWO            Retain           Released   default/archive   manual         <unset>                          3s
- command: |
    kubectl patch pv disk-1 -p '{"spec": {"claimRef": null}}'
    kubectl wait --for=jsonpath='{.status.phase}'=Available pv/disk-1 --timeout=90s
  output: |
    persistentvolume/disk-1 patched
    persistentvolume/disk-1 condition met
