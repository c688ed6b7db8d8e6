certificate() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days "$2" \
    -subj "$3" -addext "subjectAltName=$4" -keyout "$1.key" -out "$1.crt"
}
mkdir -p new-certificate
certificate new-certificate/renewed 365 "/OU=${{ unit }}/CN=${{ host }}" "DNS:${{ host }},DNS:www.${{ host }}"
old=$(mktemp -d)
certificate "$old/site" 3 "/CN=${{ host }}" "DNS:${{ host }}"
certificate "$old/staff" 200 "/CN=${{ staff }}" "DNS:${{ staff }}"
kubectl -n ${{ ns }} create secret tls ${{ old[0] }} --cert="$old/site.crt" --key="$old/site.key"
kubectl -n ${{ ns }} create secret tls ${{ old[1] }} --cert="$old/staff.crt" --key="$old/staff.key"
rm -r "$old"
