podman pulls and runs ubuntu:
  run: podman pull -q ubuntu && podman run --rm ubuntu id
  gives: uid=0\(root\)
an image is carried to a node as a file:
  run: podman pull -q busybox; podman save -q -o x.tar busybox; scp x.tar worker-1:; ssh worker-1 podman load -q -i x.tar
  gives: 'Loaded image: docker.io/library/busybox'
buildx writes an OCI archive:
  ci: true
  run: printf 'FROM busybox\nRUN touch /made\n' > Dockerfile; docker buildx build -q --output type=oci,dest=o.tar .; tar tf o.tar
  gives: ^oci-layout$
buildx writes a Docker archive, and pushes:
  run: |
    printf 'FROM busybox\nCMD echo built\n' > Dockerfile
    docker build -q -t registry.lab.test/pushed:1 --push -o type=docker,dest=d.tar .; tar tf d.tar; once registry.lab.test/pushed:1
  gives: ^manifest.json$.*^built\nexit 0
podman's sign-in is kept where the docs say:
  run: podman login -u ann -p secret registry.lab.test; cat $XDG_RUNTIME_DIR/containers/auth.json
  gives: Login Succeeded.*"registry.lab.test".*"auth"
a registry runs on port 5000:
  run: |
    podman run -q -d --rm -p 5000:5000 --name store registry:2; soon curl -sf localhost:5000/v2/ >/dev/null
    podman pull -q busybox; podman tag busybox localhost:5000/mine; podman push -q localhost:5000/mine; curl -s localhost:5000/v2/_catalog; podman kill store
  gives: '\{"repositories":\["mine"\]\}'
a Python program is built into an image:
  run: |
    echo 'print(6 * 7)' > app.py; printf 'FROM python:3.11-slim\nWORKDIR /app\nCOPY app.py .\nCMD ["python", "app.py"]\n' > Dockerfile
    sudo docker build -q -t sums . && sudo docker run --rm sums
  gives: ^42$
the first container of every Docker book runs:
  run: docker run -q --rm hello-world
  gives: ^Hello from Docker!
an image with no shell is built on distroless:
  run: |
    printf 'FROM busybox AS tools\nFROM gcr.io/distroless/base:nonroot\nCOPY --from=tools /usr/bin/printenv /\nCMD ["/printenv", "PATH"]\n' > Dockerfile
    podman build -q -t slim . && podman run --rm slim && podman run --rm slim sh
  gives: ^/usr/local/sbin:.*executable file not found
