# Build the repository's Dockerfile, push it to a registry of yours, and name it here.
image: ""
imagePullSecrets: []

# The address that users type. With `ingress.enabled`, its host is the Ingress's.
publicUrl: ""
ingress:
  enabled: false
  className: ""
  annotations: {}
  tlsSecret: ""

# A Secret whose key `url` is a postgresql:// address. Without one, SQLite is kept on the data claim, which must
# then be a local or block volume: SQLite loses data on a network file system such as NFS.
databaseSecret: ""

# How many servers run. More than one needs `databaseSecret`.
replicas: 1

# Both claims outlive an uninstall.
data:
  size: 10Gi
  storageClass: ""
# The servers and every lab mount this one, and sleeping labs keep their clusters on it.
# ReadWriteOnce will do on a single node.
workspaces:
  size: 50Gi
  storageClass: ""
  accessMode: ReadWriteMany

server:
  resources:
    requests: {cpu: 500m, memory: 512Mi}
    limits: {memory: 2Gi}
  # Further LABAPP_* settings.
  env: {}
  # A Secret with further settings, such as LABAPP_SMTP_URL and LABAPP_OIDC_CLIENT_SECRET.
  envSecret: ""
  # Merged into the pod's spec: nodeSelector, tolerations and so on.
  pod: {}
  volumes: []
  volumeMounts: []

labs:
  max: 20
  leaseSeconds: 3600
  # A pod's limits are a little above these, so that its learner is told before the cluster ends it.
  memoryMiB: 3072
  diskMiB: 4096
  cpus: 2
  requests: {cpu: 200m, memory: 768Mi}
  # A lab mounts its own /proc and /sys, which a container's masks and default profiles forbid.
  securityContext: {privileged: true}
  env: {}
  pod: {}
  volumes: []
  volumeMounts: []
  # NetworkPolicy peers that may reach a lab's pod, besides the server.
  alsoFrom: []
