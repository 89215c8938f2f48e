//! Tests of the formats that list many pictures. The pictures themselves do not exist.

use anyhow::Result;
use haarscope_core::Rect;

use super::{label_set::labelled_pictures, reading::parse_list, *};
use crate::warnings::Warnings;

/// Takes any warning for an error.
fn parse(text: &str, category: Option<&str>) -> Result<Vec<Labelled>> {
    let mut listing = parse_list(text)?;
    listing.keep_one_class(category, &mut Warnings::default())?;
    let mut warnings = Warnings::default();
    let pictures = labelled_pictures(&listing.entries, &mut warnings)?;
    warnings.take().pop().map_or(Ok(pictures), |warning| Err(anyhow::Error::msg(warning)))
}

#[test]
fn all_formats_give_the_same_labels() {
    let face = |x| Label { rect: Rect::new(x, 20, 30, 40), angle: 0.0, kind: LabelKind::Required };
    let expected = [
        Labelled { path: "my 1.png".into(), labels: vec![face(-1), face(5)] },
        Labelled { path: "b.png".into(), labels: vec![] },
    ];
    for text in [
        "my 1.png  2  -1 20 30 40\t5 20 30 40\r\n\r\nb.png 0\r\n",
        "# positives\n\"my 1.png\" 1 -1 20 30 40\nb.png\nmy 1.png 1 5 20 30 40",
        "my 1.png\r\n2\r\n-1 20 30 40 2 0 1 0 0 0 \r\n5 20 30 40 0 0 0 0 1 1 \r\nb.png\r\n0\r\n0 0 0 0 0 0 0 0 0 0 \r\n",
        "my 1.png\n1\n-1 20 30 40\n\nb.png\n0\nmy 1.png\n1\n5\t20\t30\t40",
        r#"{"file": "my 1.png", "faces": [{"x": -1, "y": 20, "width": 30, "height": 40, "landmarks": []}, {"x": 4.6, "y": 20, "width": 30, "height": 40}]}
               {"source": "b.png", "detections": []}"#,
        "Boxes\n\nSource;X;Y;Width;Height\nmy 1.png;-1;20;30;40\nb.png;;;;\n\"my 1.png\";5,0;20;30;40\n",
        "filename,class,xmin,ymin,xmax,ymax\nmy 1.png,face,-1,20,29,60\nmy 1.png,face,5,20,35,60\nb.png,cat,1,1,9,9\n",
        r#"<annotations><image name="my 1.png"><box label="face" xtl="-1" ytl="20" xbr="29" ybr="60"><attribute name="a">b</attribute></box>
               <points label="eye" points="1,2"/><polygon label="Face" points="5,20;35,30;9,60"/></image><image name="b.png"/></annotations>"#,
        r#"{
              "images": [{"id": 7, "file_name": "my 1.png"}, {"id": "b", "file_name": "b.png"}],
              "categories": [{"id": 1, "name": "person"}, {"id": 2, "name": "Face"}],
              "annotations": [{"image_id": 7, "category_id": 2, "bbox": [-1, 20, 30, 40], "iscrowd": 0},
                {"image_id": "b", "category_id": 1, "bbox": [0, 0, 9, 9]}, {"image_id": 7, "category_id": 2, "bbox": [5, 20, 30.2, 40]}]}"#,
    ] {
        assert_eq!(parse(text, None).unwrap(), expected, "{text}");
    }
}

#[test]
fn invalid_faces_are_marked() {
    let face = r#""x": 1, "y": 2, "width": 3, "height": 4, "invalid""#;
    for text in [
        "a.png\n2\n1 2 -3 4 0 0 0 1 0 0\n1 2 3 4 1 1 1 0 1 1",
        r#"{"images": [{"id": 1, "file_name": "a"}], "annotations": [{"image_id": 1, "bbox": [1, 2, 3, 4], "ignore": 1}, {"image_id": "1", "bbox": [1, 2, 3, 4], "ignore": 0}]}"#,
        &format!(r#"{{"file": "a.png", "faces": [{{{face}: 1}}, {{{face}: false}}]}}"#),
    ] {
        let kinds: Vec<_> = parse(text, None).unwrap()[0].labels.iter().map(|label| label.kind).collect();
        assert_eq!(kinds, [LabelKind::Invalid, LabelKind::Required], "{text}");
    }
}

#[test]
fn a_box_of_no_size_is_a_label() {
    assert_eq!(parse("a.png 1 5 6 0 0", None).unwrap()[0].labels[0].rect, Rect::new(5, 6, 1, 1));
}

#[test]
fn faults_are_named() {
    for (text, cause) in [
        ("a.png 0\nb.png 2 1 2 3 4", "line 2: it counts 2 boxes"),
        ("a.png 1 1 2 3 4\nb.png 2 1 2 3 4", "number 2 is not a box"),
        ("a.png 1 1 2 -3 4", "not a box"),
        ("{\"file\": \"a\", \"faces\": []}\n{\"file\": \"b\"}", "line 2: missing field `faces`"),
        (r#"{"images": [], "annotations": [{"image_id": 3, "bbox": [0, 0, 1, 1]}]}"#, "image 3, which is not listed"),
        ("a.png\n2\n1 2 3 4\nb.png\n0", "line 1: a.png counts 2 faces, but has 1: line 4 is not"),
        ("a.png\n99999999999\n1 2 3 4", "counts 99999999999 faces, but has 1"),
        ("a.png\n1\n1 2 3 4\n5 6 7 8\nb.png\n0", "line 4: `5 6 7 8` should be a picture's name"),
        ("\n", "no pictures"),
        ("source,x,y,width,height,label\na,1,2,3,4,x\na,1,2,3,4,\"Anna\nb,1,2,3,4,y\n", "line 3: a quote is opened"),
        ("source,x,y,width,height\na,1,5,2,3,4\n", "line 2: it has more cells"),
        ("source,time,x,y,width,height\na,0.5,1,2,3,4\n", "it is a frame of a video"),
        (
            r#"{"images": [{"id": 1, "file_name": "a"}], "annotations": [{"image_id": 1, "bbox": []}]}"#,
            "a: number 1 is not a box",
        ),
        ("<opencv_storage/>", "neither Pascal VOC's nor CVAT's"),
    ] {
        let error = format!("{:#}", parse(text, None).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
    assert!(parse("a.png 0", Some("face")).unwrap_err().to_string().contains("no categories"));
}
