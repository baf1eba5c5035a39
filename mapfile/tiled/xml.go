package tiled

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// maxTagSize is the most bytes in one XML tag or comment. Parsed attributes can
// take twenty times their text.
const maxTagSize = 4 << 20

// xmlParser is also its decoder's source, so that it can step over tile data,
// which the decoder would copy a byte at a time.
type xmlParser struct {
	file       *input.File
	budget     *input.Budget
	decoder    *xml.Decoder
	pos        int
	start      int  // of the token being read
	selfClosed bool // the last token was like <a/>, and its end is still to come
}

var kept = set("tileset tile tileoffset grid property item layer chunk objectgroup object imagelayer group")

func parseXML(f *input.File, budget *input.Budget) (*element, error) {
	p := &xmlParser{file: f, budget: budget}
	p.decoder = xml.NewDecoder(p)
	p.decoder.CharsetReader = func(charset string, r io.Reader) (io.Reader, error) {
		if !strings.HasPrefix(strings.ToLower(charset), "utf") && !utf8.ValidString(f.Data) {
			return nil, fmt.Errorf("it is %w: save the file as UTF-8", diag.ErrUnsupported)
		}
		return r, nil // UTF-16 is already decoded
	}
	var root *element
	for {
		token, err := p.next()
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, f.Errorf("the XML has no elements")
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		}
		if tag, ok := token.(xml.StartElement); ok {
			if root != nil {
				return nil, f.ErrorAt(p.start, "the file goes on after its %s ends", root.kind)
			}
			root = p.newElement(tag)
			if err := p.readContent(root, 1); err != nil {
				return nil, err
			}
		}
	}
}

func (p *xmlParser) ReadByte() (byte, error) {
	switch {
	case p.pos == len(p.file.Data):
		return 0, io.EOF
	case p.pos-p.start > maxTagSize:
		return 0, fmt.Errorf("the tag is %w: the limit is %d MiB", grid.ErrTooLarge, maxTagSize>>20)
	}
	p.pos++
	return p.file.Data[p.pos-1], nil
}

// Read makes p an io.Reader, though the decoder only calls ReadByte.
func (p *xmlParser) Read(b []byte) (int, error) {
	n, err := strings.NewReader(p.file.Data[p.pos:]).Read(b)
	p.pos += n
	return n, err
}

// skipText passes over the text up to the next tag. The decoder never sees
// text, and so never reads ahead.
func (p *xmlParser) skipText() input.Span {
	if p.selfClosed {
		return input.Span{At: p.pos}
	}
	text, _, _ := strings.Cut(p.file.Data[p.pos:], "<")
	p.pos += len(text)
	return input.Span{At: p.pos - len(text), Text: text}
}

func (p *xmlParser) next() (xml.Token, error) {
	p.skipText()
	p.start = p.pos
	token, err := p.decoder.Token()
	_, p.selfClosed = token.(xml.StartElement)
	p.selfClosed = p.selfClosed && strings.HasSuffix(p.file.Data[:p.pos], "/>")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New("bad XML: " + input.Clip(syntax.Msg))
	}
	return token, p.file.WrapAt(p.start, err)
}

func (p *xmlParser) newElement(tag xml.StartElement) *element {
	e := &element{file: p.file, at: p.start, kind: tag.Name.Local}
	for _, a := range tag.Attr {
		e.set(a.Name.Local, a.Value)
	}
	return e
}

// readContent reads up to the end of the current tag, into owner unless that is nil.
func (p *xmlParser) readContent(owner *element, depth int) error {
	if depth > input.MaxNesting {
		return p.file.ErrorAt(p.start, "the nesting is %w: the limit is %d levels", grid.ErrTooLarge, input.MaxNesting)
	}
	for {
		if text := p.skipText(); owner != nil && strings.Trim(text.Text, input.Blank) != "" {
			if owner.text.Text != "" && owner.holdsTiles() {
				return p.file.ErrorAt(text.At, "the tile data is in more than one piece")
			}
			if owner.text = text; !owner.holdsTiles() {
				owner.text.Text = html.UnescapeString(text.Text)
			}
		}
		token, err := p.next()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.CharData: // from a CDATA section
			if owner != nil {
				owner.text = input.Span{At: p.start + len("<![CDATA["), Text: string(token)}
			}
		case xml.StartElement:
			inner, err := p.open(owner, token)
			if err != nil {
				return p.file.WrapAt(p.start, err)
			}
			if err := p.readContent(inner, depth+1); err != nil {
				return err
			}
		}
	}
}

func (e *element) holdsTiles() bool { return e.kind == "layer" || e.kind == "chunk" }

// open adds a tag to its owner, and returns what owns the tag's content.
func (p *xmlParser) open(owner *element, tag xml.StartElement) (*element, error) {
	switch kind := tag.Name.Local; {
	case owner == nil:
	case kind == "tile" && owner.holdsTiles():
		gid := cmp.Or(value(tag, "gid"), "0")
		id, ok := input.Digits(gid)
		if !ok {
			return nil, fmt.Errorf("gid %q is not a tile id", input.Clip(gid))
		}
		owner.ids = append(owner.ids, id)
	case kind == "properties":
		return owner, nil
	case kind == "data":
		owner.set("encoding", value(tag, "encoding"))
		owner.set("compression", value(tag, "compression"))
		return owner, nil
	case kind == "image":
		owner.set("image", value(tag, "source"))
		if value(tag, "width") != "" && value(tag, "height") != "" {
			owner.set("imagewidth", value(tag, "width"))
			owner.set("imageheight", value(tag, "height"))
		}
	case kind == "polygon" || kind == "polyline":
		owner.set(kind, value(tag, "points"))
	case kind == "ellipse" || kind == "capsule" || kind == "point" || kind == "text":
		owner.set(kind, "true")
	case kept[kind]:
		child := p.newElement(tag)
		owner.children = append(owner.children, child)
		return child, p.budget.Item()
	}
	return nil, nil
}

func value(tag xml.StartElement, name string) string {
	for _, a := range tag.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
