exec 2>&1
trap 'kill $(jobs -p) 2>/dev/null' EXIT

# soon COMMAND...: tries until it succeeds, and shows the output of the last try.
soon() {
  local said limit=$((SECONDS + 90 * LABAPP_PATIENCE))
  until said=$("$@" 2>&1) || ((SECONDS > limit)); do sleep 0.2; done
  echo "$said"
}

# says PATTERN COMMAND...: succeeds if the command's output has the pattern.
says() { local said; said=$("${@:2}" 2>&1); echo "$said"; grep -qE -- "$1" <<<"$said"; }

# up NAME IMAGE [OPTIONS]: a pod that keeps running.
up() {
  kubectl run "$1" --image="$2" "${@:3}" >/dev/null
  kubectl wait "pod/$1" --for=condition=Ready --timeout=$((150 * LABAPP_PATIENCE))s >/dev/null || kubectl events --for "pod/$1"
}

# once IMAGE [OPTIONS]: the log and the exit status of a pod that ends.
once() {
  local name=once-$RANDOM code='{..state.terminated.exitCode}'
  kubectl run $name --restart=Never --image="$1" "${@:2}" >/dev/null
  kubectl wait pod/$name --for=jsonpath=$code --timeout=$((150 * LABAPP_PATIENCE))s >/dev/null || kubectl events --for pod/$name
  kubectl logs $name
  echo "exit $(kubectl get pod $name -o jsonpath=$code)"
}

ip_of() { kubectl get pod "$1" -o jsonpath='{.status.podIP}'; }

# ask POD :PORT/PATH [CURL OPTIONS]
ask() { soon curl -sS -m 5 "$(ip_of "$1")$2" "${@:3}"; }

# pull_error IMAGE
pull_error() {
  kubectl run stuck --image="$1" >/dev/null
  soon says 'Failed to pull' kubectl events --for pod/stuck --types=Warning
}

# ingress NAME HOST PATH TYPE SERVICE [ANNOTATION=VALUE]...
ingress() {
  local notes=("${@:6}")
  kubectl create ingress "$1" --rule="$2/=$5:5678" "${notes[@]/#/--annotation=nginx.ingress.kubernetes.io/}" --dry-run=client -o json |
    jq --arg path "$3" --arg type "$4" '.spec.rules[0].http.paths[0] += {path: $path, pathType: $type}' | kubectl create -f -
}

# echoes NAME: a Service on port 5678 that answers with its name.
echoes() { up "$1" hashicorp/http-echo --port=5678 --expose -- -text="$1"; }

ns=$(kubectl config view --minify -o jsonpath={..namespace})
host=$ns.apps.test
