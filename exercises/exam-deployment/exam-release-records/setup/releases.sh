set -e
charts=$(mktemp -d)
trap 'rm -rf "$charts"' EXIT
helm pull site --version 0.1.0 --repo http://charts.lab.test --destination "$charts"
release() { helm upgrade --install "$1" "$charts/site-0.1.0.tgz" -n ${{ namespace }} "${@:2}"; }

release ${{ removed }} --set replicaCount=0,page.text=Draft
release ${{ removed }} --set service.port=${{ port }},page.text="Edition ${{ edition }}"
helm uninstall ${{ removed }} --keep-history -n ${{ namespace }}

release ${{ names[2] }} --set replicaCount=0
${% for n in range(1, 6) %}
release ${{ audited }} --set replicaCount=0,page.title=${{ title if n >= changed else "News" }} \
  --set page.text="Issue ${{ n + 30 }}"
${% endfor %}
