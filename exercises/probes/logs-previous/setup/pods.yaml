# The programs are kept in a Secret, so that describing a pod does not print the answers.
apiVersion: v1
kind: Secret
metadata:
  name: programs
stringData:
  billing: |
    log() { echo "$(date -u +%FT%TZ) $*"; }
    log INFO starting
    if [ ! -e /state/crashed ]; then
      touch /state/crashed
      for order in k2m8qd w7hh3c t5zr9g; do log INFO charged order=$order; done
      log FATAL currency is missing order=${{ fatal_order }}
      exit 1
    fi
    log INFO charged order=${{ current_order }}
    exec sleep infinity
  app: |
    echo "$(date -u +%FT%TZ) INFO listening region=${{ region }}"
    mkdir -p /etc/gateway && echo unlicensed > /etc/gateway/licence
    exec sleep infinity
  proxy: |
    mkdir -p /etc/gateway && echo ${{ licence }} > /etc/gateway/licence
    echo "$(date -u +%FT%TZ) INFO proxy started"
    echo "$(date -u +%FT%TZ) ERROR connect failed upstream=stock-${{ upstream }}"
    exec sleep infinity
  rows: |
    awk 'BEGIN { for (i = 1; i < 5000; i++) printf "INFO imported row=r%05x\n", i * 7919 % 1048573 }'
    echo "INFO imported row=${{ last_row }}"
    exec sleep infinity
  database: |
    for pool in reports exports search; do
      for i in $(seq 200); do echo "WARN pool exhausted pool=$pool"; done
      echo "INFO pool recovered pool=$pool"
    done
    while true; do echo "WARN pool exhausted pool=db-${{ pool }}"; sleep 2; done
  build: |
    echo ${{ build }} > /data/build-id
---
apiVersion: v1
kind: Pod
metadata:
  name: billing
spec:
  terminationGracePeriodSeconds: 1
  volumes:
    - {name: programs, secret: {secretName: programs}}
    - {name: state, emptyDir: {}}
  containers:
    - name: billing
      image: busybox:1.37
      command: [sh, /programs/billing]
      volumeMounts:
        - {name: programs, mountPath: /programs}
        - {name: state, mountPath: /state}
---
apiVersion: v1
kind: Pod
metadata:
  name: gateway
spec:
  terminationGracePeriodSeconds: 1
  volumes:
    - {name: programs, secret: {secretName: programs}}
  containers:
${% for name in ["app", "proxy"] %}
    - name: ${{ name }}
      image: busybox:1.37
      command: [sh, /programs/${{ name }}]
      volumeMounts: [{name: programs, mountPath: /programs}]
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: importer
spec:
  terminationGracePeriodSeconds: 1
  volumes:
    - {name: programs, secret: {secretName: programs}}
  containers:
${% for name in ["rows", "database"] %}
    - name: ${{ name }}
      image: busybox:1.37
      command: [sh, /programs/${{ name }}]
      volumeMounts: [{name: programs, mountPath: /programs}]
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: vault
spec:
  volumes:
    - {name: programs, secret: {secretName: programs}}
    - {name: data, emptyDir: {}}
  initContainers:
    - name: stamp
      image: busybox:1.37
      command: [sh, /programs/build]
      volumeMounts:
        - {name: programs, mountPath: /programs}
        - {name: data, mountPath: /data}
  containers:
    - name: vault
      image: lab.test/app:v1-distroless
      volumeMounts: [{name: data, mountPath: /data}]
