#!/usr/bin/env bash
# Publishes each package whose version is not on npm yet. Running it again after a failure publishes the rest.
#
# In the Release workflow, npm trusts the workflow itself and records provenance: there is no token.
# npm can only be told to trust it for a package that exists. So a maintainer publishes each new package by hand:
#   npm login && npm run release -- OWNER/REPOSITORY
set -euo pipefail
cd "$(dirname "$0")/.."
repository=${GITHUB_REPOSITORY:-${1:?Name the repository, as in: npm run release -- OWNER/REPOSITORY}}

if [[ -n $(git status --porcelain) ]]; then
  echo "Commit or stash your changes first, so that the release is this commit." >&2
  exit 1
fi

# npm accepts provenance only if the manifest names the repository that built it.
trap 'git checkout --quiet -- packages/*/package.json' EXIT
for folder in packages/*; do
  (cd "$folder" && npm pkg set repository.type=git "repository.directory=$folder" \
    "repository.url=git+https://github.com/$repository.git")
done
# Only a release can tell readers to run it with npx.
BLOGMCP_RELEASE=1 npm run -s tarballs

field() { node -p "require('./$1/package.json').$2"; }

# Prints the version that npm has, or nothing. Any failure but "not found" ends the release.
on_npm() {
  local reply
  if reply=$(npm view "$1" version 2>&1); then echo "$reply"; elif [[ $reply != *E404* ]]; then
    echo "$reply" >&2
    return 1
  fi
}

if [[ -n ${GITHUB_ACTIONS:-} ]]; then
  for folder in packages/*; do
    name=$(field "$folder" name)
    latest=$(on_npm "$name")
    [[ -z $latest ]] || continue
    echo "$name is not on npm yet. Publish by hand once: npm login && npm run release -- $repository" >&2
    exit 1
  done
fi

for folder in packages/*; do
  name=$(field "$folder" name) version=$(field "$folder" version)
  latest=$(on_npm "$name")
  present=$(on_npm "$name@$version")
  file=${name#@}
  [[ -n $present ]] || npm publish "./tarballs/${file/\//-}-$version.tgz" --access public
  [[ -z $latest ]] || continue
  trust=(npm trust github "$name" --repository "$repository" --file release.yml --allow-publish --yes)
  "${trust[@]}" || { echo "Update npm or log in again, run this, then release again: ${trust[*]}" >&2 && exit 1; }
done
npm run -s changeset -- git-tag
