# Written by `labapp content capture`.
captured:
- command: |
    podman build -t greeter:1.0 greeter 2>&1 | grep STEP
  output: |
    STEP 1/8: FROM busybox:1.37
    STEP 2/8: WORKDIR /app
    STEP 3/8: COPY greet.sh .
    STEP 4/8: RUN chmod +x greet.sh
    STEP 5/8: ENV LANGUAGE=en
    STEP 6/8: USER 10001
    STEP 7/8: ENTRYPOINT ["/app/greet.sh"]
    STEP 8/8: CMD ["--short"]
- command: |
    podman run --rm greeter:1.0
    podman run --rm greeter:1.0 --long
  output: |
    user 10001, language en, arguments: --short
    user 10001, language en, arguments: --long
- command: |
    podman tag greeter:1.0 registry.lab.test/greeter:1.0
    podman images --format 'table {{.Repository}} {{.Tag}} {{.ID}}' | grep -e REPOSITORY -e greeter
  output: |
    REPOSITORY                 TAG         IMAGE ID
    registry.lab.test/greeter  1.0         3c74694ca3cb
    localhost/greeter          1.0         3c74694ca3cb
- command: |
    podman save -q -o greeter.tar greeter:1.0
    podman save -q --format oci-archive -o greeter-oci.tar greeter:1.0
  output: ''
- command: |
    tar tf greeter.tar | grep -e manifest.json -e index.json -e oci-layout
    tar tf greeter-oci.tar | grep -e manifest.json -e index.json -e oci-layout
  output: |
    manifest.json
    index.json
    oci-layout
- command: |
    podman push -q registry.lab.test/greeter:1.0
    kubectl run plain --image=registry.lab.test/greeter:1.0 --restart=Never
    kubectl wait pod/plain --for=jsonpath='{.status.phase}'=Succeeded --timeout=60s && kubectl logs plain
  output: |
    pod/plain created
    pod/plain condition met
    user 10001, language en, arguments: --short
- command: |
    kubectl run with-args --image=registry.lab.test/greeter:1.0 --restart=Never -- --long
    kubectl run with-command --image=registry.lab.test/greeter:1.0 --restart=Never --command -- echo replaced
    kubectl wait pod/with-args pod/with-command --for=jsonpath='{.status.phase}'=Succeeded --timeout=60s
  output: |
    pod/with-args created
    pod/with-command created
    pod/with-args condition met
    pod/with-command condition met
- command: |
    kubectl logs with-args
    kubectl logs with-command
  output: |
    user 10001, language en, arguments: --long
    replaced
- command: |
    podman build -q -t checksum:1.0 -f greeter/Dockerfile.stages greeter
    podman run --rm checksum:1.0 find / -xdev -name greet.sh -o -name checksum.txt
  output: |
    130fe54a0eec8088bd56e1d2c5f5549b838f558b05ead453725a210414614492
    /result/checksum.txt
