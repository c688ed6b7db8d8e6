apiVersion: v1
kind: ConfigMap
metadata:
  name: scripts
data:
  ${{ parts[0] }}.sh: |
    echo "INFO ${{ parts[0] }} started"
    echo "ERROR the first request timed out, and will be sent again"
    exec sleep 86400
  ${{ parts[1] }}.sh: |
    echo "INFO ${{ parts[1] }} started"
    if [ -e /state/segment-skipped ]; then
      echo "INFO skipping one damaged segment"
      exec sleep 86400
    fi
    for n in $(seq 14); do echo "INFO segment $n processed"; done
    echo "FATAL cannot read segment ${{ segment }}: error 5"
    touch /state/segment-skipped
    exit ${{ code }}
  ${{ parts[2] }}.sh: |
    echo "INFO ${{ parts[2] }} started"
    exec sleep 86400
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[0] }}
  labels: {app: ${{ pods[0] }}}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: ${{ parts[0] }}
      image: busybox:1.37
      command: [sh, /scripts/${{ parts[0] }}.sh]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
        - {name: state, mountPath: /state}
    - name: ${{ parts[1] }}
      image: busybox:1.37
      command: [sh, /scripts/${{ parts[1] }}.sh]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
        - {name: state, mountPath: /state}
  volumes:
    - name: scripts
      configMap: {name: scripts}
    - name: state
      emptyDir: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[1] }}
  labels: {app: ${{ pods[1] }}}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: ${{ parts[0] }}
      image: busybox:1.37
      command: [sh, /scripts/${{ parts[0] }}.sh]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
        - {name: state, mountPath: /state}
    - name: ${{ parts[2] }}
      image: busybox:1.37
      command: [sh, /scripts/${{ parts[2] }}.sh]
      volumeMounts:
        - {name: scripts, mountPath: /scripts}
        - {name: state, mountPath: /state}
  volumes:
    - name: scripts
      configMap: {name: scripts}
    - name: state
      emptyDir: {}
