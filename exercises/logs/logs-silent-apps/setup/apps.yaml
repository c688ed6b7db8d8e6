apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ site }}-conf
data:
  default.conf: |
    server {
      listen 80;
      access_log /var/log/nginx/${{ site }}.log;
      default_type text/plain;
      location = / { return 200 '${{ site }}, edition ${{ page }}\n'; }
      location / { return 404; }
    }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ site }}
spec:
  selector:
    matchLabels: {app: ${{ site }}}
  template:
    metadata:
      labels: {app: ${{ site }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: nginx
          image: nginx:1.27
          readinessProbe:
            tcpSocket: {port: 80}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: conf
          configMap: {name: ${{ site }}-conf}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ site }}
spec:
  selector: {app: ${{ site }}}
  ports:
    - port: 80
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ worker }}-settings
data:
  LOG_LEVEL: info
  QUEUE: orders
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ worker }}-program
immutable: true
data:
  run.sh: |
    case $(echo "${LOG_LEVEL:-error}" | tr A-Z a-z) in
      debug) least=1 ;;
      info) least=2 ;;
      warn) least=3 ;;
      *) least=4 ;;
    esac
    log() { if [ "$1" -ge "$least" ]; then echo "$2 $3"; fi; }
    job=0
    while true; do
      job=$((job + 1))
      log 1 DEBUG "customer record: card ending 4242"
      log 2 INFO "job $job done"
      sleep 2
    done
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ worker }}
spec:
  selector:
    matchLabels: {app: ${{ worker }}}
  template:
    metadata:
      labels: {app: ${{ worker }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: worker
          image: busybox:1.37
          command: [sh, /program/run.sh]
          env:
            - {name: LOG_LEVEL, value: error}
          envFrom:
            - configMapRef: {name: ${{ worker }}-settings}
          volumeMounts:
            - {name: program, mountPath: /program}
      volumes:
        - name: program
          configMap: {name: ${{ worker }}-program}
